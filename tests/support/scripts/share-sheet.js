// A share sheet that does as `window.shareSheet` says, and notes there what it was handed.
navigator.canShare = ({ files }) => !files || window.shareSheet.takesFiles;
navigator.share = async ({ files = [], text }) => {
  const isFromTap = navigator.userActivation.isActive;
  const read = await Promise.all(files.map(async (file) => ({ name: file.name, type: file.type, text: await file.text() })));
  window.shareSheet.got = { files: read, text, isFromTap };
  if (window.shareSheet.error) throw new DOMException("The sheet did not share.", window.shareSheet.error);
};
