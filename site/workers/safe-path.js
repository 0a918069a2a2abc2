/**
 * Pyodide compiles two small modules that use WebAssembly's garbage collection, and does without
 * them if they fail to compile. Some versions of iOS compile them, and then crash the tab (WebKit
 * bug 293113). A worker cannot tell an iPad from a Mac, or the version, so all of WebKit does without.
 */

/** Every browser on an iPhone is WebKit, and none of them says "Chrome/". @param {string} agent */
export const isWebKit = (agent) => /AppleWebKit/.test(agent) && !/Chrom(e|ium)\//.test(agent);

/** Each is known by what it exports. @param {AllowSharedBufferSource} bytes */
function refuseRisky(bytes) {
  if (/trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("It may crash this browser.");
}

/** Call it before Pyodide is imported. */
export function takeSafePath() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseRisky(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseRisky(bytes);
      return new Module(bytes);
    },
  });
}
