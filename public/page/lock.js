// Lets one tab at a time write the saved data; see src/browser/lock.rs.
//
// A lock alone is not enough, as a tab may get it before it has heard of the last write. So each write has a number,
// which goes through storage after the data and also stands in the name of a lock, where every tab sees it at once.

const KEY = "hitdice.revision";
const ANNOUNCEMENT = `${KEY}.`;
const LONGEST_WAIT = 1000;

let isQueued = false;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const revision = () => Number(localStorage.getItem(KEY)) || 0;

function write() {
  isQueued = false;
  dispatchEvent(new Event("hitdice:write"));
}

async function writeInTurn() {
  const { held = [] } = await navigator.locks.query();
  const numbers = held.map(({ name = "" }) => (name.startsWith(ANNOUNCEMENT) ? Number(name.slice(ANNOUNCEMENT.length)) : 0));
  const latest = Math.max(0, ...numbers);
  for (const end = Date.now() + LONGEST_WAIT; revision() < latest && Date.now() < end; ) await pause(5);
  write();
  const next = Math.max(latest, revision()) + 1;
  localStorage.setItem(KEY, String(next));
  await new Promise((announced) => {
    navigator.locks.request(ANNOUNCEMENT + next, { mode: "shared" }, () => {
      announced(null);
      return pause(2 * LONGEST_WAIT);
    });
  });
}

addEventListener("hitdice:lock", async () => {
  if (isQueued) return;
  isQueued = true;
  try {
    await navigator.locks.request("hitdice.saved", writeInTurn);
  } catch {
    // There are no locks on plain HTTP or in a sandbox.
    if (isQueued) write();
  }
});
