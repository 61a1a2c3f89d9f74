import locale from '#words/locale';

const FIGURE = /^([<>]?)(-?\d+(?:\.(\d{1,20}))?)(%?)$/;

/** They are slow to make. */
const formats: Record<string, Intl.NumberFormat> = {};

/** A figure such as "25.9%", "<0.01" or 1.5 as the site's language writes it. Any other text is left alone. */
export function localFigure(figure: string | number, language: string = locale): string {
  return String(figure).replace(FIGURE, (_, bound: string, size: string, decimals = '', percent = '') => {
    const format = (formats[language + decimals.length + percent] ??= new Intl.NumberFormat(
      [language, 'en'],
      {
        style: percent ? 'percent' : 'decimal',
        minimumFractionDigits: decimals.length,
        useGrouping: false,
        // Dice, inputs and addresses keep these digits in every language.
        numberingSystem: 'latn',
      },
    ));
    return bound + format.format(Number(size) / (percent ? 100 : 1));
  });
}
