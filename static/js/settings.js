// Choosing a way to play sets its single options on the page, where the GM can then change them.

const { form } = document.querySelector("[name=way]");

form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "options_shown", value: "yes" }));

form.addEventListener("change", ({ target, isTrusted }) => {
  // A draft that is put back brings its own options.
  if (target.name !== "way" || !isTrusted) return;
  for (const [name, value] of Object.entries({ ...JSON.parse(target.dataset.options), weather_systems: false })) {
    const field = form.elements[name];
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  document.getElementById("options").open = true;
});
