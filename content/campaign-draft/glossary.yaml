- term: Attack dice
  definition: The dice that a unit rolls against an enemy formation. Start from its ranged or melee attack value, then apply modifiers.
  see: disordered-and-shaken
- term: Bombardment
  definition: Prolonged artillery fire on one enemy formation. It uses all the artillery's attack dice and has its own table, and the target saves with 2 fewer dice.
  see: bombardment
- term: Defense dice
  definition: The dice that a unit rolls against the hits it takes. Start from its Morale, then apply modifiers.
  see: disordered-and-shaken
- term: Disordered
  definition: Disorganised, and marked with a token. The unit attacks and defends with one die fewer until it recovers.
  see: disordered-and-shaken
- term: Rally
  definition: An order to win back 1 SP. The unit needs a leader attached for the time being, and must pass a rally test. Its first lost SP cannot be regained in that battle.
  see: rally
- term: Retire
  aliases: [retires]
  definition: To move one square away from the attacker without changing facing.
  see: retire-and-retreat
- term: Retreat
  aliases: [retreats]
  definition: To move one square away from the attacker and end up facing away from it.
  see: retire-and-retreat
- term: Shaken
  definition: Down to 1 SP. The unit attacks and defends with one die fewer, and can neither start a melee nor advance towards the enemy baseline. It may still fire and try to rally.
  see: disordered-and-shaken
- term: SP
  aliases: [SPs]
  definition: The points that a unit loses to combat results and regains by rallying. With 1 left it is shaken. The post does not spell the abbreviation out.
  see: rally
- term: Target number
  aliases: [target numbers]
  definition: A number on a combat results table. Reach or beat it to inflict the result beside it. You must always try for the highest first.
  see: target-number-order
