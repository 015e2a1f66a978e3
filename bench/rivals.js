// Times the other libraries. Each run is a new process, as icepool keeps what it has computed; start-up is not counted.
import { execFileSync } from "node:child_process";

/**
 * @param {string} program
 * @param {string[]} parts
 */
function run(program, parts) {
  const [ms, chance] = execFileSync(program, parts, { encoding: "utf8" }).split(" ").map(Number);
  return { ms, chance };
}

/** @typedef {(formula: string, target: number) => { ms: number, chance: number }} Rival */

/**
 * @param {string} python one that has icepool
 * @returns {Rival}
 */
export const icepool = (python) => (formula, target) =>
  run(python, [
    "-c",
    `from icepool import d; from time import perf_counter as now
start = now(); chance = float((${formula}).probability(">=", ${target})); print((now() - start) * 1000, chance)`,
  ]);

/**
 * The mean number of rounds in which two attacks, at +7 against armour class 16, drop a target.
 * icepool gives a round's damage, and the rounds follow by the recurrence that the app uses.
 * @param {string} python
 * @returns {Rival} its formula is the damage dice, to which 4 is added, and its target the hit points
 */
export const icepoolRounds = (python) => (dice, hitPoints) =>
  run(python, [
    "-c",
    `from icepool import d; from time import perf_counter as now
start = now(); dice = ${dice}
turn = 2 @ d(20).map(lambda face: 2 @ dice + 4 if face == 20 else dice + 4 if face + 7 >= 16 else 0)
hurts, rounds = [(lost, float(chance)) for lost, chance in zip(turn.outcomes(), turn.probabilities()) if lost > 0], [0]
for left in range(1, ${hitPoints} + 1):
    rounds.append((1 + sum(chance * rounds[left - lost] for lost, chance in hurts if lost < left)) / sum(chance for _, chance in hurts))
print((now() - start) * 1000, rounds[-1])`,
  ]);

/**
 * The sum of each character's chance to drop in a round. Damage is capped at the hit points on the way, as the app does.
 * @param {string} python
 * @returns {Rival} its formula is the characters and the kinds as JSON, and its target how many there are of each kind
 */
export const icepoolThreats = (python) => (sides, count) =>
  run(python, [
    "-c",
    `from icepool import d, Die; from time import perf_counter as now
start = now(); heroes, kinds = ${sides}; chance = 0
for hp, ac in heroes:
    total = Die([0])
    for _, attacks in kinds:
        turn = Die([0])
        for times, bonus, dice, faces, plus, *more in attacks:
            rolled = dice @ d(faces) + (more[0] @ d(more[1]) if more else 0)
            turn += times @ d(20).map(lambda face: 2 @ rolled + plus if face == 20 else rolled + plus if face > 1 and face + bonus >= ac else 0)
        for _ in range(${count}):
            total = (total + turn).clip(0, hp)
    chance += float(total.probability(">=", hp))
print((now() - start) * 1000, chance)`,
  ]);

/**
 * @param {string} program bench/xdy.rs, built
 * @returns {Rival}
 */
export const xdy = (program) => (formula, target) => run(program, [formula, String(target)]);
