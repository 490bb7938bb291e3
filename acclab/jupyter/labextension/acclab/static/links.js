// A click on a link to a notebook opens it in this window. In a new tab, the link's address counts,
// and JupyterLab makes that the address of the raw file. This makes it the page with that notebook.
export function linkToPages({ urlResolver }, PageConfig, isSite) {
  const download = urlResolver.getDownloadUrl.bind(urlResolver);
  urlResolver.getDownloadUrl = async (path) => {
    if (!path.endsWith(".ipynb") || !urlResolver.isLocal(path)) return download(path);
    const encoded = decodeURIComponent(path).split("/").map(encodeURIComponent).join("/");
    return PageConfig.getBaseUrl() + (isSite ? `lab/index.html?path=${encoded}` : `lab/tree/${encoded}`);
  };
}
