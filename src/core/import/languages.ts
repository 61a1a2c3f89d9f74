/** Cue words in other languages, as alternatives for a regular expression. */

function anyOf(list: string): string {
  return list.trim().split(/,\s+/).join('|');
}

export const QUESTION_WORDS = anyOf(`
  Q, Question, Frage, Pregunta, Pergunta, Domanda, Vraag, Pytanie, Pyt, Otázka, Dotaz, Fråga, Spørgsmål,
  Spørsmål, Spm, Kysymys, Spurning, Kérdés, Întrebare, Pitanje, Soru, Вопрос, Питання, Запитання, Въпрос,
  Ερώτηση, Ερωτηση, 質問, 问题, 問, 问, Ｑ`);

export const ANSWER_WORDS = anyOf(`
  A, Ans, Answer, Antwort, R, Réponse, Respuesta, Resposta, Risposta, Antwoord, Odpowiedź, Odp, Odpověď,
  Odpoveď, Svar, Vastaus, Válasz, Răspuns, Odgovor, Cevap, Ответ, Відповідь, Отговор, Απάντηση, Απαντηση,
  回答, 答, Ａ`);

/** Initials that mark only a question, only an answer, or either: Czech has "O:" for both. */
export const INITIALS = { question: 'FPDKВПΕ', answer: 'ОАΑ', either: 'OSV' };

export const YES_WORDS = anyOf(`
  yes, yep, ja, oui, sí, sì, sim, tak, ano, áno, já, kyllä, igen, da, evet, да, так, ναι, はい, 是的`);

export const NO_WORDS = anyOf(`
  no, nope, nein, non, não, nee, neen, nie, ne, nej, nei, ei, nem, nu, hayır, нет, ні, не, όχι, οχι, いいえ`);

export const GLOSSARY_WORDS = anyOf(`
  glossary, terms, definitions, terminology, glossar, begriffe, definitionen, glossaire, lexique,
  définitions, glosario, definiciones, glossario, definizioni, glossário, definições, woordenlijst,
  begrippen, begrippenlijst, słownik, słowniczek, słownik pojęć, słowniczek pojęć, definicje, slovník,
  slovníček, slovník pojmů, slovníček pojmů, pojmy, ordlista, ordliste, begrepp, begreber, begreper, sanasto,
  orðalisti, szójegyzék, glosar, глоссарий, словарь, словарь терминов, термины, глосарій, γλωσσάρι,
  γλωσσάριο, γλωσσαρι, ορισμοί`);

export const CONTENTS_WORDS = anyOf(`
  contents, table of contents, index, inhalt, inhaltsverzeichnis, sommaire, table des matières, índice,
  indice, contenido, contenidos, sommario, sumário, inhoud, inhoudsopgave, spis treści, obsah, innehåll,
  innehållsförteckning, indhold, indholdsfortegnelse, innhold, innholdsfortegnelse, sisällys,
  sisällysluettelo, efnisyfirlit, tartalom, tartalomjegyzék, cuprins, содержание, оглавление, зміст,
  περιεχόμενα, περιεχομενα`);

export const FAQ_WORDS = anyOf(`
  häufige fragen, häufig gestellte fragen, fragen und antworten, regelfragen, questions fréquentes,
  foire aux questions, questions et réponses, preguntas frecuentes, domande frequenti, perguntas frequentes,
  veelgestelde vragen, pytania i odpowiedzi, najczęściej zadawane pytania, časté dotazy, otázky a odpovědi,
  vanliga frågor, frågor och svar, ofte stillede spørgsmål, ofte stilte spørsmål, usein kysytyt kysymykset,
  вопросы и ответы, частые вопросы, часто задаваемые вопросы, συχνές ερωτήσεις`);

export const SPOILER_WORDS = anyOf(`
  spoiler, spoilers, spoilery, spoilere, spoileri, secrets?, locked, geheim, divulgâcheurs?, спойлеры?`);

/** Labels of the wording that an erratum replaces, and of the wording that holds. */
export const OLD_LABELS = anyOf(`
  alt, alter text, bisher, falsch, statt, ancien texte, au lieu de, texto anterior, texto original, donde dice,
  onde se lê, testo originale, testo precedente, oude tekst, było, было`);

export const NEW_LABELS = anyOf(`
  neu, neuer text, richtig, korrektur, nouveau texte, lire, il faut lire, texto nuevo, texto corregido,
  debe decir, leia-se, testo corretto, nuovo testo, nieuwe tekst, jest, powinno być, стало`);

/** What stands between the old and the new quotation in an erratum. */
export const SHOULD_READ = anyOf(`
  should read, should say, should be, should now read, now reads, muss es heißen, muss heißen, muss lauten,
  lire, doit être, debe decir, debería decir, deve essere, leia-se, moet zijn, powinno być`);

/** Words that open a sentence which limits the one before it. */
export const QUALIFIER_WORDS = anyOf(`
  aber, allerdings, jedoch, ausnahme, mais, cependant, toutefois, sauf, pero, sin embargo, excepto, ma, però,
  tuttavia, mas, porém, maar, ale, jednak, но, однако`);

export const READ_MORE_WORDS = anyOf(`
  read more, show more, show answer, mehr lesen, weiterlesen, mehr anzeigen, lire la suite, en savoir plus,
  leer más, leggi tutto, leia mais, lees meer, czytaj więcej, читать далее`);

export const SIGN_OFF_WORDS = anyOf(`
  viele grüße, liebe grüße, gruß, viel spaß, danke, cordialement, bon jeu, merci, saludos, un saludo, gracias,
  saluti, buon gioco, grazie, abraços, obrigado, groeten, pozdrawiam, dzięki, спасибо`);
