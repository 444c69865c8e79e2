// Close Help leads to the page that opened it. A player's home-screen window has no Back button.

const STORE = "hexcast-help-from";
const close = document.getElementById("close-help");
const from = document.referrer && new URL(document.referrer);

if (from && from.origin === location.origin && !from.pathname.startsWith(close.dataset.manual)) {
  sessionStorage.setItem(STORE, from.pathname + from.search);
}
if (sessionStorage.getItem(STORE)) {
  close.href = sessionStorage.getItem(STORE);
  close.hidden = false;
  // A player has no campaigns for the logo to lead to.
  if (!document.getElementById("account")) document.querySelector(".wordmark").href = close.href;
}
