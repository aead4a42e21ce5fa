export { formatDate, formatList, formatNumber, formatPercent, inSequence } from './format';
export { chooseLanguage, type Language, pseudoLanguage, sourceLanguage } from './languages';
export { keyOf, type Message, msg, msgIn, type Values, verbatim } from './message';
export { type Catalogue, catalogue, language, setLanguage, t } from './translate';
