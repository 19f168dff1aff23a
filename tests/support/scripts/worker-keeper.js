// Starts the built site's own worker, and then hands it the requests that the host relays.
async (base) => {
  const index = new DOMParser().parseFromString(await (await fetch(base)).text(), "text/html");
  const start = index.querySelector("script[src$='offline/start.js']").getAttribute("src");
  const worker = new Worker(new URL("worker.js", base + start), { type: "module" });
  const exchange = (message) => new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => ["loading", "starting"].includes(data.state) || resolve(data);
    worker.postMessage(message);
  });
  const { state } = await exchange({ ...JSON.parse(index.querySelector("meta[name=casino-site]").content), base });
  (async () => {
    for (let answer = {}; ; ) {
      const { body = "", ...rest } = answer;
      const next = await fetch("/relay/answer", { method: "POST", headers: { Message: JSON.stringify(rest) }, body: new Blob([body]) });
      answer = await exchange({ ...JSON.parse(next.headers.get("Message")), body: new Uint8Array(await next.arrayBuffer()) });
    }
  })();
  return state;
};
