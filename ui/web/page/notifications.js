// A service worker, which Android needs to show a notification. It handles no requests.

const worker = /** @type {any} */ (self);

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  const showTheGame = async () => {
    const [tab] = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    await tab?.focus();
  };
  event.waitUntil(showTheGame());
});
