// Reads and writes form fields of every kind in one way. A field's value is a list of strings.

const EDITABLE = ":is(input, textarea, select)[name]:not([type=hidden], [type=password], [type=file], [readonly])";

const isTickable = (element) => element.matches("[type=checkbox], [type=radio]");
// The same value can stand for another choice on the next page, so an option's words count too.
const choice = (option) => `${option.value} ${option.text}`;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const everythingIn = (form) => new URLSearchParams(new FormData(form)).toString();

// Each field is a list of elements, as a group of radio buttons or of boxes is one field.
export function fieldsOf(form) {
  const byName = new Map();
  for (const element of [...form.elements].filter((one) => one.matches(EDITABLE))) {
    byName.set(element.name, [...(byName.get(element.name) ?? []), element]);
  }
  return [...byName.values()];
}

export function currentValue(field) {
  const [first] = field;
  if (isTickable(first)) return field.filter((one) => one.checked).map((one) => one.value);
  return first.options ? [...first.selectedOptions].map(choice) : [first.value];
}

// The value that the server sent.
export function initialValue(field) {
  const [first] = field;
  if (isTickable(first)) return field.filter((one) => one.defaultChecked).map((one) => one.value);
  if (!first.options) return [first.defaultValue];
  const options = [...first.options];
  const chosen = options.filter((option) => option.defaultSelected);
  return (chosen.length ? chosen : options.slice(0, 1)).map(choice);
}

export function setValue(field, value) {
  const [first] = field;
  if (isTickable(first)) {
    if (first.type === "radio" && !field.some((one) => value.includes(one.value))) return;
    for (const one of field) one.checked = value.includes(one.value);
  } else if (first.options) {
    for (const option of first.options) if (value.includes(choice(option))) option.selected = true;
  } else {
    [first.value] = value;
  }
}

// A measure in the reader's unit is the imperial figure times `scale`, plus `zero`.
export function unitOf([{ dataset }]) {
  return dataset.scale ? { scale: Number(dataset.scale), zero: Number(dataset.zero) } : null;
}

export function converted(value, from, to) {
  if (same(from, to) || !from || !to || value[0] === "") return value;
  const figure = ((Number(value[0]) - from.zero) / from.scale) * to.scale + to.zero;
  return [String(Math.round(figure * 10) / 10)];
}
