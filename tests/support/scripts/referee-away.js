// While the cookie says so, the page's requests fail before they reach its worker.
{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    if (!request.id || !document.cookie.includes("referee=away")) return post.call(this, request);
    setTimeout(() => this.onmessage({ data: { id: request.id, status: 503, type: "", body: new Uint8Array() } }));
  };
}
