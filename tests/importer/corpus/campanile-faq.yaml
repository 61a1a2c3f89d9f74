# Domande raccolte durante i tornei di Campanile
gioco: Campanile
aggiornato: 2024-09-14
carte:
  Mastro Fonditore:
    illustrazione: Bottega del Rame
    faq:
      - domanda: Può fondere una campana senza avere stagno?
        risposta: No. Servono sempre sia il rame sia lo stagno, anche con lo sconto della gilda.
      - domanda: La sua abilità vale anche nel turno degli avversari?
        risposta: Sì, ma una sola volta per ogni giro del tavolo.
  Impalcatura:
    illustrazione: Bottega del Rame
    faq:
      - domanda: Conta come un piano della torre?
        risposta: >
          No, non conta per l'altezza. Permette soltanto di costruire
          un piano in più nello stesso turno.
  Piccioni:
    illustrazione: Atelier Grondaia
    faq:
      - domanda: Che cosa succede se la torre non ha finestre?
        risposta: I piccioni passano alla torre del giocatore a sinistra.
  Terremoto:
    illustrazione: Atelier Grondaia
    faq:
      - domanda: Colpisce anche chi lo ha giocato?
        risposta: Sì. Ogni torre perde il piano più alto, a meno che non abbia un contrafforte.
