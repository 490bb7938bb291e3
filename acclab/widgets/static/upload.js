// The Upload button. It says "Uploading…" until Python has answered for each file.
function render({ model, el }) {
  el.innerHTML = `<button class="jupyter-widgets jupyter-button widget-button" style="width: auto"
    title="Add a file of IR or Fortran, or a log">Upload</button><input type="file" multiple hidden>`;
  const [button, input] = el.children;
  let waiting = 0;
  function count(by) {
    waiting = Math.max(0, waiting + by);
    button.textContent = waiting ? "Uploading…" : "Upload";
  }
  button.onclick = () => input.click();
  input.onchange = async () => {
    const files = [...input.files];
    input.value = ""; // or choosing the same file again would be no change
    for (const file of files) {
      count(1);
      // One byte too many is enough for Python to refuse the file.
      await file.slice(0, model.get("most_bytes") + 1).arrayBuffer().then(
        (buffer) => sendInPieces(model, { name: file.name }, buffer),
        () => sendInPieces(model, { name: file.name, unreadable: true }, new ArrayBuffer(0)),
      );
    }
  };
  model.on("msg:custom", () => count(-1));
}

export default { render };
