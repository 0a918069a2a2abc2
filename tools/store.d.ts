// All that the store may use beyond the language itself. See `tsconfig.store.json`.

declare function structuredClone<Value>(value: Value): Value;

/** The protocol names it, for export and import. */
type Blob = unknown;
