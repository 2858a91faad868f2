// Seeded tables in which each column says a little about the class.

// Park and Miller's generator, from 0 to 1.
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

function table({ rows, columns, classes, seed }, cell) {
  const random = seeded(seed);
  const numbers = Array.from({ length: columns }, (_, column) => column);
  const lines = [[...numbers.map((column) => `x${column}`), "class"]];
  for (let row = 0; row < rows; row++) {
    const label = Math.floor(random() * classes);
    lines.push([...numbers.map((column) => cell(random, label, column)), `c${label}`]);
  }
  return `${lines.join("\n")}\n`;
}

const colours = ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "black"];

export function categories(seed) {
  return table({ rows: 200_000, columns: 22, classes: 3, seed }, (random, label, column) => {
    const values = 2 + (column % 7);
    return colours[(random() < 0.15 ? label + column : Math.floor(random() * values)) % values];
  });
}

export function numbers(seed) {
  return table({ rows: 100_000, columns: 20, classes: 3, seed }, (random, label, column) => {
    const noise = random() + random() + random();
    return ((noise + 0.12 * ((label + column) % 3)) * (column + 1)).toFixed(4);
  });
}
