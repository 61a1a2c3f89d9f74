/** Greek. */
export default {
  question: 'Ε, Ερώτηση, Ερωτηση',
  answer: 'Α, Απάντηση, Απαντηση',
  yes: 'ναι',
  no: 'όχι, οχι',
  example: 'παράδειγμα',
  collection: 'συχνές ερωτήσεις',
  contents: 'περιεχόμενα, περιεχομενα',
  glossary: 'γλωσσάρι, γλωσσάριο, γλωσσαρι, ορισμοί',
  fields: { question: 'ερωτηση', answer: 'απαντηση', subject: 'καρτα' },
};
