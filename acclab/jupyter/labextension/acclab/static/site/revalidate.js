// The site's builder puts this at the top of JupyterLite's service worker. A static host seldom says
// how long a file stays fresh, and a browser that guesses would go on with an older site's lessons
// and wheel. So it has to ask the host, unless the file's name has a hash of its content.
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const hashed = /\b[0-9a-f]{7,}\.\w+$/.test(new URL(url).pathname);
  if (method === "GET" && url.startsWith(self.registration.scope) && !hashed)
    event.respondWith(fetch(event.request, { cache: "no-cache" }));
});
