// What the words of a search mean. It takes whatever `explain` takes (questions.py), and parts of names.
//
// A reading has `picks`, the sets of enums and records that its words name, of which a row needs one;
// `domains`, likewise; and `terms`, which must all find something in the row.

const grouped = (names, keysOf) => {
  const groups = new Map();
  for (const name of names) {
    for (const key of keysOf(name)) groups.set(key, (groups.get(key) ?? new Set()).add(name));
  }
  return groups;
};

const foldedPath = (path) => path.split(".").map(folded).join(".");
const types = [...enums.keys(), ...data.records];
const typesByName = grouped(types, (type) => [folded(runtimeOf(type)), foldedPath(type)]);
const enumsByDomain = grouped(enums.keys(), (type) => [foldedPath(enums.get(type).domain)]);

// As `parse_number` in scalars.py. Null for what is no number.
function parseInteger(word) {
  const [, sign, digits, shift] = word.replace(/[_'()]/g, "").match(/^([-+]?)(\w+?)[ul]{0,3}(?:<<(\d\d?)[ul]*)?$/) ?? [];
  if (!/^(\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/.test(digits)) return null;
  return (sign === "-" ? -1n : 1n) * (BigInt(digits) << BigInt(shift ?? 0));
}

// Such as "16" or, for a composite, "4,16,1".
function parseValue(word) {
  const parts = word.replace(/^[([]|[)\]]$/g, "").split(",").map(parseInteger);
  return parts.includes(null) ? null : parts.join(",");
}

// A number is a set of flags only where a word has named the enum, or every search would find flags.
function hasValue(member, value, isPicked) {
  const { kind, members: known } = enums.get(member.type);
  if (kind === "string" || (kind === "composite") !== value.includes(",")) return false;
  if (kind !== "flags") return member.isUnknown ? !known.some((m) => m.number === value) : member.number === value;
  if (member.isUnknown) return known.reduce((bits, flag) => bits & ~BigInt(flag.number), BigInt(value)) !== 0n;
  return member.number === value || (isPicked && known.includes(member) && (BigInt(member.number) & BigInt(value)) !== 0n);
}

// `finds` tests a member, and `findsText` the words of a row. With `within`, only those enums count.
function termOf(word, { within, exactly } = {}) {
  const choices = word.split("|").filter(Boolean);
  if (choices.length > 1) {
    const terms = choices.map((choice) => termOf(choice, { within, exactly }));
    return {
      finds: (member, isPicked) => terms.some((term) => term.finds(member, isPicked)),
      findsText: (item) => terms.some((term) => term.findsText(item)),
    };
  }
  const [name, value] = [folded(word), parseValue(word)];
  const isWithin = (member) => !within || within.has(member.type);
  const isCalled = (member) => namesOf(member).includes(name);
  // "16" is not FLOAT16, and `onnx.FLOAT16` is not BFLOAT16.
  const isWhole = exactly || value !== null || (within && [...members.values()].some((m) => isWithin(m) && isCalled(m)));
  const hasPart = (member) => namesOf(member).some((own) => own.includes(name)) || member.doc?.toLowerCase().includes(word);
  return {
    finds(member, isPicked) {
      if (!isWithin(member)) return false;
      if (value === null) return isWhole ? isCalled(member) : hasPart(member);
      // Folding drops a sign and commas, so "-1" would be the name "1".
      return hasValue(member, value, isPicked) || (name === word && isCalled(member));
    },
    findsText(item) {
      if (item.name === name) return true;
      if (value !== null) return !within && item.values.includes(value);
      return !isWhole && (item.text.includes(word) || (!within && item.name.includes(name)));
    },
  };
}

// The usual meaning of a word, and then any other: `cuda` is a runtime, and also a device.
function sensesOf(word, previous = "") {
  const path = foldedPath(word);
  const asName = { term: termOf(word, { exactly: true }) };
  // As in `explain`, a word after an enum is its member if it can be.
  const named = previous.includes(".") && typesByName.get(foldedPath(previous));
  const isMember = named && [...members.values()].some((member) => named.has(member.type) && asName.term.finds(member));
  if (isMember && (typesByName.has(path) || enumsByDomain.has(path))) return [asName];
  if (typesByName.has(path)) return [{ pick: typesByName.get(path) }, asName];
  if (enumsByDomain.has(path)) return [{ domain: enumsByDomain.get(path) }, asName];

  const parts = word.split(".");
  for (const length of [2, 1]) {
    const [head, rest] = [foldedPath(parts.slice(0, length).join(".")), parts.slice(length).join(".")];
    const [pick, domain] = [typesByName.get(head), enumsByDomain.get(head)];
    if (!(pick || domain) || parts.length <= length) continue;
    const senses = [pick && { pick }, !pick && { domain }, pick && domain && { domain }].filter(Boolean);
    for (const sense of senses) sense.term = rest && termOf(rest, { within: sense.pick ?? sense.domain });
    return [...senses, asName, ...startedBy(path)];
  }
  const term = termOf(word);
  const isPartOfMember = parseValue(word) !== null || [...members.values()].some((member) => term.finds(member));
  return [...runtimeEnding(path), ...(isPartOfMember ? [] : startedBy(path)), { term }];
}

// A runtime's longer name often ends with the short one, as `pytorch` and `libtorch` do.
function runtimeEnding(word) {
  if ([...members.values()].some((member) => namesOf(member).some((name) => name.includes(word)))) return [];
  const runtimes = types.map((type) => folded(runtimeOf(type))).filter((name) => name.length > 2 && word.endsWith(name));
  const [longest] = runtimes.sort((a, b) => b.length - a.length);
  return longest ? [{ pick: typesByName.get(longest) }] : [];
}

// The enums whose name is still being typed.
function startedBy(path) {
  const started = types.filter((type) => foldedPath(type).startsWith(path) || foldedPath(type).endsWith(`.${path}`));
  return started.length ? [{ pick: new Set(started) }] : [];
}

// A comma or an equals sign parts two words, except within a composite's value or a member's own text.
function wordsIn(typed) {
  const isText = [...members.values()].some((member) => member.also?.some((text) => text.toLowerCase() === typed));
  if (isText) return [typed];
  return typed.split("=").flatMap((part) => (parseValue(part) === null && !/\.\(?\d+,/.test(part) ? part.split(",") : part));
}

// A row is found by any reading. Each but the first takes another sense of one word.
function readingsOf(search) {
  const joined = search.toLowerCase().replace(/->|→|["`]/g, " ").replace(/\s*([,|]|<<)\s*/g, "$1");
  const typed = joined.replace(/([([])\s+|\s+([)\]])/g, "$1$2").split(/\s+/).flatMap(wordsIn).filter(Boolean);
  const words = typed.map((word, index) => sensesOf(word, typed[index - 1]));
  const usual = words.map(([sense]) => sense);
  const others = words.flatMap((senses, index) => senses.slice(1).map((sense) => usual.with(index, sense)));
  return [usual, ...others].map((senses) => {
    const every = (key) => senses.map((sense) => sense[key]).filter(Boolean);
    const picks = every("pick");
    return { picks, domains: every("domain"), terms: every("term"), isPicked: (type) => picks.some((pick) => pick.has(type)) };
  });
}
