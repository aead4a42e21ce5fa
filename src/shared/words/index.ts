export { formatDate, formatList, formatNumber, formatPercent } from './format';
export { keyOf, type Message, msg, msgIn, type Values, verbatim } from './message';
export { type Catalogue, language, setLanguage, sourceLanguage, t } from './translate';
