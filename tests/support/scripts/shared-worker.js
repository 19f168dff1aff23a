// Gives the page, in place of a new worker, the one that worker-keeper.js keeps for all tests.
window.Worker = class {
  async postMessage({ body, ...request }) {
    if (!request.id) return setTimeout(() => this.onmessage({ data: { state: "ready" } }));
    try {
      const response = await fetch("/relay/ask", { method: "POST", headers: { Message: JSON.stringify(request) }, body: new Blob([body]) });
      this.onmessage({ data: { ...JSON.parse(response.headers.get("Message")), body: new Uint8Array(await response.arrayBuffer()) } });
    } catch {
      // The page is being left.
    }
  }

  terminate() {}
};
