const sheet = {
  name: { value: "Bram" },
  info: { charClass: { value: "Fighter" }, level: { value: 5 } },
  stats: { con: { score: 14 } },
  vitality: { "hp-max": { value: 44 } },
};

/** A file from Long Story Short whose maximum is right. */
export const FIGHTER_FILE = { name: "bram.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(sheet)) };
