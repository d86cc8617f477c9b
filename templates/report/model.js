// The model's enums and members, as script_data.py writes them.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// As in a spec, names are equal whatever their case and punctuation.
const folded = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name;

const data = JSON.parse(byId("data").textContent);
const enums = new Map(Object.entries(data.enums));

// By full name. The member `?` stands for an enum's unknown values.
const members = new Map();
for (const [type, { members: own, others }] of enums) {
  for (const member of [...own, ...others]) members.set(`${type}.${member.name}`, Object.assign(member, { type }));
  members.set(`${type}.?`, { type, isUnknown: true });
}

const namesOf = (member) =>
  (member.names ??= [member.name, member.meaning, ...(member.also ?? [])].filter(Boolean).map(folded));

// The enum or record of `onnx.DataType.FLOAT`, or of `onnx.DataType` itself.
const typeOf = (subject) => subject.split(".", 2).join(".");
const runtimeOf = (type) => type.split(".")[0];
