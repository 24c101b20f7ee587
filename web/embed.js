// <pyramid-solitaire deal="617" rules="classic" theme="dark">: the game, in someone else's page.
// docs/embedding.md describes its attributes, its methods and its events.
(() => {
  if (customElements.get("pyramid-solitaire")) return;

  const home = new URL("./", document.currentScript.src);
  // Each of these attributes is passed on as the URL parameter of the same name.
  const PARAMETERS = [
    ...["deal", "deck", "position", "level"],
    ...["rules", "stock", "passes", "goal", "overlap", "kings"],
    ...["theme", "lang", "options", "hide"],
  ];
  const EVENTS = ["ready", "deal", "move", "won", "stuck"];
  const NEAR = "300px";

  // A constructed sheet is not subject to the host's Content-Security-Policy, as <style> would be.
  // The frame's height follows its width, as far as the window allows. The two percentages count
  // only if the host gives the element a height, and then they make the frame fill it.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host { display: block; width: 100%; container-type: inline-size; }
    :host([hidden]) { display: none; }
    iframe {
      --natural: 75cqw;
      display: block; width: 100%; border: 0; border-radius: inherit;
      height: clamp(300px, max(420px, var(--natural)), 100svh);
      min-height: 100%; max-height: 100%;
    }
    @container (width < 560px) { iframe { --natural: 125cqw; } }
  `);

  class PyramidSolitaire extends HTMLElement {
    static observedAttributes = [...PARAMETERS, "start", "title"];

    #frame = document.createElement("iframe");
    #near = false;
    #wanted = false; // Whether the game is past its start picture.
    #ready = false;
    #commands = []; // Those that wait for the game to be ready.
    #query = null; // Of the game in the frame.
    #watcher = new IntersectionObserver((entries) => this.#approach(entries), { rootMargin: NEAR });
    #listener = (message) => this.#relay(message);

    constructor() {
      super();
      this.#frame.allow = "clipboard-write; web-share; screen-wake-lock";
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#frame);
    }

    newGame() {
      this.#command("newGame");
    }

    replay() {
      this.#command("replay");
    }

    connectedCallback() {
      this.#update();
      this.#watcher.observe(this);
      addEventListener("message", this.#listener);
    }

    disconnectedCallback() {
      // A frame that is put back into the page loads afresh.
      this.#ready = false;
      this.#query = null;
      this.#watcher.disconnect();
      removeEventListener("message", this.#listener);
    }

    attributeChangedCallback() {
      // Later, so that several attributes set together load the game once.
      queueMicrotask(() => this.#update());
    }

    #approach(entries) {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.#watcher.disconnect();
      this.#near = true;
      this.#update();
    }

    #update() {
      this.#frame.title = this.title || "Pyramid Solitaire";
      const waits = this.getAttribute("start") === "click" && !this.#wanted;
      const url = new URL(waits ? "start.html" : "index.html", home);
      for (const name of PARAMETERS) {
        if (this.getAttribute(name)) url.searchParams.set(name, this.getAttribute(name));
      }
      if (!this.#near || !this.isConnected || url.search === this.#query) return;
      this.#ready = false;
      this.#query = url.search;
      this.#frame.src = url.href;
    }

    #command(type) {
      this.#commands.push(type);
      if (this.#ready) return this.#sendCommands();
      if (!this.#wanted && this.getAttribute("start") === "click") this.#query = null;
      this.#near = this.#wanted = true;
      this.#update();
    }

    #sendCommands() {
      for (const type of this.#commands.splice(0)) {
        // A sandboxed frame has no origin to name, and a command holds nothing private.
        this.#frame.contentWindow.postMessage({ source: "pyramid-solitaire", type }, "*");
      }
    }

    #relay({ source, origin, data }) {
      // In a host that is itself sandboxed, the frame has no origin either.
      const expected = self.origin === "null" ? [home.origin, "null"] : [home.origin];
      if (source !== this.#frame.contentWindow || !expected.includes(origin)) return;
      if (data?.source !== "pyramid-solitaire" || !EVENTS.includes(data.type)) return;
      if (data.type === "ready") {
        this.#ready = this.#wanted = true;
        this.#sendCommands();
      }
      const event = new CustomEvent(data.type, {
        detail: data.detail,
        bubbles: true,
        composed: true,
      });
      this.dispatchEvent(event);
    }
  }

  customElements.define("pyramid-solitaire", PyramidSolitaire);
})();
