// The device's token and the teacher's keys. They are cookies, which outlast a change of the app's port.
// The page reads them itself and sends them with its messages, because a proxy may strip them from requests.

const DEVICE_COOKIE = "cardgames-device";
const KEY_COOKIE = "cardgames-key-"; // and the room's code

class Secrets {
  written = {}; // by this page, which is all there is where cookies are turned off

  read() {
    const cookies = { ...this.written, ...Object.fromEntries(document.cookie.split("; ").map((pair) => pair.split("="))) };
    const device = cookies[DEVICE_COOKIE] || randomId();
    this.write(DEVICE_COOKIE, device);
    const keys = Object.entries(cookies).filter(([name]) => name.startsWith(KEY_COOKIE));
    return { device, keys: Object.fromEntries(keys.map(([name, key]) => [name.slice(KEY_COOKIE.length), key])) };
  }

  keep(keys) {
    for (const [code, key] of Object.entries(keys)) this.write(KEY_COOKIE + code, key);
  }

  // Each visit writes a cookie once, which renews it. An empty value removes it.
  write(name, value) {
    if (this.written[name] !== value) document.cookie = `${name}=${value}; path=/; samesite=lax; max-age=${value ? 400 * 86400 : 0}`;
    this.written[name] = value;
  }
}

Page = class extends Page {
  secrets = new Secrets();

  receive(update) {
    this.secrets.keep(update.data?.keys ?? {});
    super.receive(update);
  }

  sender() {
    return this.secrets.read();
  }
};
