// Puts a saved copy of a browser's storage in place. A file's bytes were saved as text.
async (saved) => {
  Object.assign(localStorage, saved.localStorage);
  Object.assign(sessionStorage, saved.sessionStorage);
  const request = indexedDB.open("casino", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("kept");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("kept", "readwrite");
  for (const [key, value] of Object.entries(saved.indexedDB)) {
    transaction.objectStore("kept").put(value.bytes ? { ...value, bytes: new TextEncoder().encode(value.bytes).buffer } : value, key);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
};
