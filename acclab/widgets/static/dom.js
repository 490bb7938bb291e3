// The first of the files that explorer.py joins into one module. Children are set as text.

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function button(className, action, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick: action });
}

function labelled(text, control) {
  control.ariaLabel = text;
  return make("label", "", text, control);
}

function input(type, oninput) {
  return Object.assign(make("input", ""), { type, oninput });
}

// Set a trait, and tell whoever stands behind the model: Python, or a saved page.
function send(model, name, value) {
  model.set(name, value);
  model.save_changes();
}
