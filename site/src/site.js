const all = (selector) => [...document.querySelectorAll(selector)];

function show(language) {
  for (const section of all("section")) section.hidden = section.lang !== language;
  for (const button of all("button")) button.setAttribute("aria-pressed", button.lang === language);
}

// The code is in the fragment, which stays in the browser.
function showCode() {
  const shared = location.hash.slice(1);
  for (const link of all(".open")) link.href = (link.dataset.start ??= link.href) + shared;
  for (const code of all("code")) code.textContent = shared.split("?")[0];
}

const offered = all("button").map((button) => button.lang);
for (const button of all("button")) button.onclick = () => show(button.lang);
document.querySelector("nav").hidden = false;
show(navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => offered.includes(tag)) ?? "en");
showCode();
onhashchange = showCode;
