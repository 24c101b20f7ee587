// <pyramid-solitaire deal="617" rules="classic" theme="dark">: the game, in someone else's page.
// docs/embedding.md describes its attributes, its methods and its events.
(() => {
  if (customElements.get("pyramid-solitaire")) return;

  const home = new URL("./", document.currentScript.src);
  // Each of these attributes is passed on as the URL parameter of the same name.
  const GAME = "deal deck position stage puzzle level rules stock passes goal overlap kings".split(
    " ",
  );
  const LOOK = "theme lang options aids hide".split(" ");
  const EVENTS = ["ready", "deal", "move", "won", "stuck"];
  const NEAR = "300px";

  // Two empty boxes ask for the element's natural size, and the frame covers whatever the host's
  // styles then make of it. #width counts only where a parent takes the width of its content.
  // #height follows the width, as far as the window allows.
  const STYLES = `
    :host { display: block; width: 100%; position: relative; contain: layout; }
    :host([hidden]) { display: none; }
    #width { display: grid; grid-template-columns: minmax(280px, 640px); width: 100%; }
    #height { container-type: inline-size; width: 100%; }
    #height::before {
      content: ""; display: block; height: 420px;
      height: clamp(300px, max(420px, 75cqw), 100svh);
    }
    @container (width < 560px) {
      #height::before { height: clamp(300px, max(420px, 125cqw), 100svh); }
    }
    iframe {
      position: absolute; top: 0; left: 0; width: 100%; height: 100%;
      box-sizing: border-box; padding: inherit; border: 0; border-radius: inherit;
    }
  `;

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** A constructed sheet is not subject to the host's Content-Security-Policy, as <style> is. */
  function addStyles(shadow) {
    if (shadow.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
      shadow.adoptedStyleSheets = [sheet];
    } else {
      // The browser is too old for the game, which needs room to say so.
      shadow.append(make("style", { textContent: STYLES }));
    }
  }

  class PyramidSolitaire extends HTMLElement {
    static observedAttributes = [...GAME, ...LOOK, "start", "title"];

    #frame = make("iframe", { allow: "clipboard-write; web-share; screen-wake-lock" });
    #near = false;
    #wanted = false; // Whether the game is past its start picture.
    #ready = false;
    #hasBeenReady = false; // Whether this frame may have a game to lose.
    #commands = []; // Those that wait for the game to be ready.
    #query = null; // The frame's whole query,
    #game = null; // and the part of it that names the game.
    #watcher = new IntersectionObserver((entries) => this.#approach(entries), { rootMargin: NEAR });
    #listener = (message) => this.#relay(message);

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      addStyles(shadow);
      const room = make("div");
      room.append(make("div", { id: "width" }), make("div", { id: "height" }));
      shadow.append(room, this.#frame);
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
      this.#ready = this.#hasBeenReady = false;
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

    #queryOf(names) {
      const given = names.filter((name) => this.getAttribute(name));
      const query = new URLSearchParams(given.map((name) => [name, this.getAttribute(name)]));
      return given.length ? `?${query}` : "";
    }

    /** Brings the frame into line with the attributes, and then gives it the waiting commands. */
    #update() {
      this.#frame.title = this.title || "Pyramid Solitaire";
      if (!this.#near || !this.isConnected) return;
      const query = this.#queryOf([...GAME, ...LOOK]);
      const isSameGame = this.#hasBeenReady && this.#game === this.#queryOf(GAME);
      if (query === this.#query) {
        if (this.#ready) for (const type of this.#commands.splice(0)) this.#send({ type });
      } else if (!isSameGame) {
        this.#load(query);
      } else if (this.#ready) {
        // Only the frame knows which game is on its table, so it takes the new look by itself.
        this.#ready = false;
        this.#query = query;
        this.#send({ type: "look", query });
      }
    }

    /** Uses a new frame, since a new address for the old one would add to the host's history. */
    #load(query) {
      const waits = this.getAttribute("start") === "click" && !this.#wanted;
      const frame = this.#frame.cloneNode();
      frame.src = new URL((waits ? "start.html" : "index.html") + query, home);
      this.#frame.replaceWith(frame);
      this.#frame = frame;
      this.#query = query;
      this.#game = this.#queryOf(GAME);
      this.#ready = this.#hasBeenReady = false;
    }

    #command(type) {
      this.#commands.push(type);
      if (!this.#wanted && this.getAttribute("start") === "click") this.#query = null;
      this.#near = this.#wanted = true;
      this.#update();
    }

    #send(message) {
      // A sandboxed frame has no origin to name, and a message holds nothing private.
      this.#frame.contentWindow.postMessage({ source: "pyramid-solitaire", ...message }, "*");
    }

    #relay({ source, origin, data }) {
      // In a host that is itself sandboxed, the frame has no origin either.
      const expected = self.origin === "null" ? [home.origin, "null"] : [home.origin];
      if (source !== this.#frame.contentWindow || !expected.includes(origin)) return;
      if (data?.source !== "pyramid-solitaire" || !EVENTS.includes(data.type)) return;
      if (data.type === "ready") {
        this.#ready = this.#wanted = this.#hasBeenReady = true;
        this.#update();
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
