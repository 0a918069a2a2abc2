/** Filled in by `tools/build_site.py`. */
declare const BUILD: {
  version: string;
  /** Changes when the shape of a view may have. */
  protocol: string;
  /** The bytes of each large download. */
  sizes: Record<string, number>;
  lockFile: string;
  /** Views of deals that are proved Easy, to show a new player before Python has loaded. */
  firstViews: import("../src/pyramid_solitaire/page/host/protocol.js").View[];
  /** Each file of this version, and its hash. */
  files: Record<string, string>;
};
