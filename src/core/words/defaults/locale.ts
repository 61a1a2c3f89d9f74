// `#words/locale` outside a bundle. Pages and their scripts get the site's language.
export default 'en';
