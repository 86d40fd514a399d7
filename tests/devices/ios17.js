// Takes out of a page what MDN's compatibility tables say that iOS 17.0 lacks.
{
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  const newer = [
    [iterator, "chunks drop every filter find flatMap forEach includes join map reduce some take toArray windows"],
    [globalThis, "AsyncDisposableStack CloseWatcher DisposableStack Float16Array Highlight Iterator SuppressedError Temporal"],
    [globalThis, "URLPattern cancelIdleCallback cookieStore navigation requestIdleCallback scheduler showSaveFilePicker trustedTypes"],
    [AbortSignal, "any"],
    [ArrayBuffer.prototype, "detached transfer transferToFixedLength"],
    [Blob.prototype, "bytes"],
    [CSS, "highlights"],
    [DataView.prototype, "getFloat16 setFloat16"],
    [Document.prototype, "caretPositionFromPoint moveBefore startViewTransition"],
    [Element.prototype, "ariaNotify checkVisibility getHTML moveBefore setHTML setHTMLUnsafe"],
    [Error, "captureStackTrace isError"],
    [HTMLDialogElement.prototype, "requestClose"],
    [HTMLSelectElement.prototype, "showPicker"],
    [JSON, "isRawJSON rawJSON"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Math, "f16round sumPrecise"],
    [Object, "groupBy"],
    [Promise, "try withResolvers"],
    [ReadableStream, "from"],
    [ReadableStream.prototype, "values"],
    [RegExp, "escape"],
    [Response.prototype, "bytes"],
    [ShadowRoot.prototype, "getHTML getSelection setHTML setHTMLUnsafe"],
    [URL, "parse"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "setFromBase64 setFromHex toBase64 toHex"],
    [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];
  delete ReadableStream.prototype[Symbol.asyncIterator];
}
