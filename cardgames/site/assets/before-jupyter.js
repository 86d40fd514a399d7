// Runs first on each of JupyterLite's pages.
navigator.storage?.persist?.(); // Asks the browser to keep the answers when it runs short of room.

// Python saves its files through JupyterLite's service worker. JupyterLite takes any other for its own, and
// removes those that it is told of. So it is shown neither the app's nor the front page's.
if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  const scope = new URL("..", location).href;
  const nearest = workers.getRegistration.bind(workers);
  workers.getRegistrations = async () => [await nearest()].filter((found) => found?.scope === scope);
  workers.getRegistration = async () => (await workers.getRegistrations())[0];
}
