# Model-written. The jargon of dialogues.yaml, in sentences that it does not hold.
format: 1
conversations:
  - - {user: "how many places sell sinkers?", where: {speciality: doughnuts}, value: 5}
    - {user: "which is the cheapest?", where: {speciality: doughnuts}, lowest: price}
  - - {user: vegan snails, where: {speciality: cinnamon buns, vegan: "yes"}}
    - {user: damage of the second one, row: 2, tells: price}
  - - {user: pies from up on the Tump, where: {speciality: pies, area: Hillside}}
    - {user: "can I have the first one's blower?", row: 1, tells: phone}
  - - {user: cakes but not in Fishtown, where: {speciality: cakes, area: {not: Harbour}}}
  - - {user: "is Daybreak in Fishtown?", where: {name: Daybreak}, verdict: true}
  - - {user: I need the blower of Quince, where: {name: Quince}, tells: phone}
  - - {user: "Millstone, what sort of damage am I looking at?", where: {name: Millstone}, tells: price}
  - - {user: wheels in Old Town, where: {speciality: bagels, area: Old Town}}
  - - {user: "do you know of sinkers under £2?", where: {speciality: doughnuts, price: {lt: 2}}}
