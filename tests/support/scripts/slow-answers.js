// The server gets each POST, but the page has no answer until `answerNow` is called.
{
  const { fetch } = window;
  const released = new Promise((resolve) => (window.answerNow = resolve));
  window.heldAnswers = 0;
  window.fetch = async (address, options) => {
    const response = await fetch(address, options);
    if (options?.method !== "POST") return response;
    window.heldAnswers++;
    await released;
    return response;
  };
}
