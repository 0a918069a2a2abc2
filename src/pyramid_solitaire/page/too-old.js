// Tells a browser that cannot run the table so. It keeps to syntax that any browser can read.

if (!("popover" in document.body && window.CSS && CSS.supports("selector(:has(a))"))) {
  document.body.className = "too-old";
}
