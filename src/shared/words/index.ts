export { formatDate, formatList, formatNumber, formatPercent, inSequence } from './format';
export { keyOf, type Message, msg, msgIn, type Values, verbatim } from './message';
export { type Catalogue, catalogue, language, setLanguage, sourceLanguage, t } from './translate';
