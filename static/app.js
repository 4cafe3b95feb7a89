// What forms alone cannot do: keep clicks in order, patch the page with each
// reply, preview captures, move over the board by key, and hear of others' moves.
// It keeps to ES2015, so that a browser too old for htmx still reads it.
(() => {
  'use strict';

  /** @typedef {{verb: string, url: string, name?: string, value?: string, fields?: Record<string, string>, background?: boolean}} Job */

  /** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
  const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));
  /** @type {(id: string) => HTMLElement} */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, true);
  /** @type {(root: ParentNode) => Record<string, string>} */
  const fieldsIn = (root) => {
    /** @type {Record<string, string>} */
    const fields = {};
    for (const input of /** @type {HTMLInputElement[]} */ (all('[type=hidden]', root))) fields[input.name] = input.value;
    return fields;
  };

  // The wire holds what the server must know of this page: its revision and what it shows.
  const wire = byId('wire');
  const htmx = /** @type {any} */ (window).htmx;
  if (!wire) return;
  const url = () => wire.dataset.url || '';
  if (!htmx) {
    if (wire.hasAttribute('data-waiting')) setTimeout(() => location.replace(url()), 4000);
    return;
  }

  // Requests go one at a time, because each reply patches the page that its request described.

  /** @type {Job[]} */
  let jobs = [];
  let patched = false;
  let retry = 0;
  // It stands outside the form, or htmx would go through every square for values.
  const sender = byId('sender');

  /** @param {Job} job */
  function enqueue(job) {
    if (jobs.push(job) === 1) send();
  }

  function send() {
    const job = jobs[0];
    const before = fieldsIn(wire);
    const values = Object.assign({}, before, job.fields);
    if (job.name) values[job.name] = job.value || '';
    patched = false;
    const done = () => {
      jobs.shift();
      if (!patched) {
        jobs = [];
        byId('message').textContent = byId('preview').dataset.offline || '';
      } else if (job.background && before.rev !== fieldsIn(wire).rev) {
        jobs = jobs.filter((next) => next.name !== 'square'); // Aimed at a board that has gone.
      }
      const failed = byId('message').hasAttribute('data-failed');
      if (jobs.length) send();
      else if (!patched || (failed && job.background)) retry = setTimeout(refresh, 3000);
      else proceed();
    };
    clearTimeout(retry);
    htmx.ajax(job.verb, job.url, { source: sender, target: wire, swap: 'patch', values }).then(done, done);
  }

  // A reply without content sends the browser to another page.
  sender.addEventListener('htmx:afterRequest', (/** @type {any} */ event) => (patched = patched || event.detail.xhr.status === 204));

  function refresh() {
    if (!jobs.slice(1).some((job) => job.verb === 'get')) enqueue({ verb: 'get', url: url(), background: true });
  }

  /** Asks for the computer's reply, once the player's own move shows. */
  function proceed() {
    if (byId('do-think')) enqueue({ verb: 'post', url: url(), name: 'do', value: 'think', background: true });
  }

  /** @type {HTMLButtonElement | undefined} */
  let lastClicked;
  on('click', (event) => {
    const button = event.target.closest('[data-live] button');
    if (!button) return;
    event.preventDefault();
    clearTimeout(debounce); // A preview would only delay the move.
    const { form, name, value } = button;
    const last = jobs[jobs.length - 1];
    const doubled = event.detail === 2 && lastClicked && (lastClicked === button || !lastClicked.isConnected);
    lastClicked = button;
    if (doubled || (last && last.name === name && last.value === value)) return;
    const fields = form.contains(wire) ? {} : fieldsIn(form);
    enqueue({ verb: form.method, url: form.getAttribute('action'), name, value, fields });
  });

  // A reply holds only the elements that changed. They are updated in place,
  // which keeps the focus, the pointer's target and the live region.

  /** @param {Element} fresh */
  function patch(fresh) {
    const old = byId(fresh.id);
    if (!old) return;
    for (const name of old.getAttributeNames()) {
      if (name !== 'tabindex' && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const name of fresh.getAttributeNames()) {
      const value = fresh.getAttribute(name) || '';
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    if (fresh.hasAttribute('data-shell') || old.innerHTML === fresh.innerHTML) return;
    old.textContent = '';
    while (fresh.firstChild) old.appendChild(fresh.firstChild);
    all('audio', old).forEach(play);
  }

  htmx.defineExtension('patch', {
    /** @type {(style: string, target: Element, fragment: DocumentFragment) => boolean} */
    handleSwap(style, _target, fragment) {
      if (style !== 'patch') return false;
      patched = !!fragment.querySelector('#message');
      if (patched) {
        const focused = /** @type {HTMLElement} */ (document.activeElement);
        look(null);
        Array.from(fragment.children).forEach(patch);
        settle(focused);
        if (streamPath !== (wire.dataset.stream || '')) listen();
      }
      return true;
    },
  });

  /** @param {HTMLElement} audio */
  function play(audio) {
    /** @type {HTMLAudioElement} */ (audio).play().catch(() => {}); // Refused until the first click.
  }

  // Focus: the board is one tab stop, and a dialog borrows the focus.

  let stopId = '';
  let dialogId = '';

  /** @param {HTMLElement} square */
  function makeStop(square) {
    if (byId(stopId)) byId(stopId).tabIndex = -1;
    square.tabIndex = 0;
    stopId = square.id;
  }

  /** @param {HTMLElement} focused */
  function settle(focused) {
    const fresh = all('button[data-square]:not([tabindex])');
    for (const square of fresh) square.tabIndex = -1;
    // On a new board the old place could give a trap away.
    if (fresh.length) makeStop(all('[data-selected],[data-placeable]')[0] || fresh[fresh.length - 1]);
    const [dialog] = all('[role=dialog]');
    let next = dialog && dialog.id !== dialogId && all('button', dialog)[0];
    dialogId = dialog ? dialog.id : '';
    if (!focused.isConnected) {
      next = next || (!focused.dataset.square && byId(focused.id)) || byId(stopId) || byId('do-start');
      focused.id = ''; // Or htmx would focus its namesake.
    }
    if (next) next.focus();
    all('audio[loop]').forEach(play);
  }

  on('keydown', (event) => {
    if (event.key === 'Escape' && fieldsIn(wire).from) enqueue({ verb: 'post', url: url(), name: 'do', value: 'deselect' });
    /** @type {Record<string, number[]>} */
    const arrows = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
    const step = arrows[event.key];
    if (!step || event.altKey || !event.target.matches('[data-square]')) return;
    event.preventDefault();
    const cell = event.target.parentNode;
    const row = cell.closest('table').rows[cell.parentNode.rowIndex + step[0]];
    const next = row && row.cells[cell.cellIndex + step[1]];
    if (next && next.firstElementChild) next.firstElementChild.focus();
  });

  // The preview narrows the blue squares to what one move captures.

  /** @type {HTMLElement | null} */
  let lookingAt = null;
  /** @type {HTMLElement[] | null} The targets that the board had before the preview. */
  let targets = null;
  let debounce = 0;

  /** @param {HTMLElement[]} squares */
  function markTargets(squares) {
    for (const square of all('[data-target]')) square.removeAttribute('data-target');
    for (const square of squares) square.dataset.target = '';
  }

  /** @param {HTMLElement | null} square */
  function look(square) {
    if (square === lookingAt) return;
    lookingAt = square;
    clearTimeout(debounce);
    if (targets) markTargets(targets);
    targets = null;
    if (!square) return;
    debounce = setTimeout(() => {
      const { rev, from } = fieldsIn(wire);
      htmx.ajax('get', url().split('?')[0] + '/preview', { source: '#preview', values: { rev, from: from || '', square: square.dataset.square } });
    }, 40);
  }

  on('htmx:afterSwap', (event) => {
    const reply = /** @type {HTMLElement | null} */ (event.target.id === 'preview' && event.target.firstElementChild);
    if (!reply || !lookingAt || reply.dataset.to !== lookingAt.dataset.square || reply.dataset.rev !== fieldsIn(wire).rev) return;
    targets = targets || all('[data-target]');
    markTargets((reply.dataset.captures || '').split(' ').map((name) => byId('s' + name)).filter(Boolean));
  });
  on('mouseover', (event) => look(event.target.closest('[data-hint]')));
  on('focusin', (event) => {
    if (event.target.matches('[data-square]')) makeStop(event.target);
    look(event.target.closest('[data-hint]'));
  });
  for (const type of ['mouseout', 'focusout']) on(type, (event) => event.relatedTarget || look(null));

  // A shared page listens for changes. A browser has six connections, so only
  // its latest tab keeps a stream; the others, and any whose stream is silent, poll.

  /** @type {EventSource | undefined} */
  let stream;
  let streamPath = '';
  let heard = 0;
  let redial = 0;

  function hangUp() {
    if (stream) stream.close();
    clearTimeout(redial);
    heard = 0;
  }

  function listen() {
    hangUp();
    streamPath = wire.dataset.stream || '';
    if (document.hidden || !streamPath) return;
    try {
      localStorage.stream = Math.random();
    } catch (blocked) {
      return;
    }
    stream = new EventSource(streamPath);
    // The browser's own retries end for good at a proxy's 502.
    stream.onerror = () => {
      hangUp();
      redial = setTimeout(listen, 5000);
    };
    stream.onmessage = (event) => {
      heard = Date.now();
      if (event.data === 'changed') refresh();
    };
  }

  function wake() {
    listen();
    if (!document.hidden) refresh();
  }

  on('storage', (event) => event.key === 'stream' && hangUp());
  on('pagehide', hangUp);
  on('pageshow', (event) => event.persisted && wake());
  on('visibilitychange', wake);
  on('online', wake);
  setInterval(() => {
    if (streamPath && !document.hidden && Date.now() - heard > 30000) refresh();
  }, 2000);

  settle(document.body);
  listen();
  proceed();
})();
