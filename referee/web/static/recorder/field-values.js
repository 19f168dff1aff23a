// Notes what the fields of a form hold, and puts it back.

export const fieldsOf = (form) => [...form.querySelectorAll("input, select")];
const isTicked = (field) => ["radio", "checkbox"].includes(field.type);

/** The players' fields share a name, as do their points, and the buttons of one choice. */
function keyOf(field) {
  if (field.type === "radio") return `${field.name}=${field.value}`;
  const named = field.form.elements[field.name];
  return named instanceof RadioNodeList ? `${field.name}-${[...named].indexOf(field)}` : field.name;
}

export const valuesOf = (some) => Object.fromEntries([...some].map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]));

export function restoreValues(some, values) {
  for (const field of some) {
    const value = values[keyOf(field)];
    if (value === undefined) continue;
    if (isTicked(field)) field.checked = value;
    else if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value;
  }
}
