// A new clock starts with this browser's time zone chosen.

const field = document.querySelector("[data-local-zone]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const option = field && [...field.options].find(({ value }) => value === timeZone);

// A draft that is put back keeps the zone that the GM chose.
if (option && field.selectedOptions[0].defaultSelected) {
  field.selectedOptions[0].defaultSelected = false;
  option.defaultSelected = option.selected = true;
}
