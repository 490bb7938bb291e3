"""The kernel's side of its files in the browser site. The page's side is `site/drive.js`."""

# JupyterLite takes any answer from the page for success. It also remembers which files there are,
# though another lesson or the file browser may have removed them.
RAISE_ERRORS = """(FS) => {
  const api = FS.analyzePath("/drive").object?.node_ops.fs?.API;
  if (!api) return;
  const request = Object.getPrototypeOf(api).request.bind(api);
  api.request = (data) => {
    const answer = request(data);
    if (!answer?.errno) return answer;
    const top = FS.analyzePath(`/drive/${data.path.split("/")[1]}`).object;
    if (top && answer.errno === "ENOENT") FS.hashRemoveNode(top);
    throw new FS.ErrnoError(api.ERRNO_CODES[answer.errno]);
  };
}"""


def raise_storage_errors() -> None:
    """From now on a file that is gone, or storage that is full, is an OSError."""
    import pyodide_js  # type: ignore[import-not-found]
    from pyodide.code import run_js  # type: ignore[import-not-found]

    run_js(RAISE_ERRORS)(pyodide_js.FS)
