// Tells a browser that cannot run the pages why. It is served as it stands, ahead of their
// script, and uses nothing that a browser of 2005 lacks. oldest.json has the same versions.

(function () {
  var root = document.documentElement;
  var phrases = {};

  function t(english) {
    return phrases[english] || english;
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.appendChild(document.createTextNode(text));
    return element;
  }

  function write(notice) {
    notice.innerHTML = "";
    add(notice, "h1", t("This browser is too old")).style.cssText = "margin: 1em 0; font-size: 1.5em";
    add(notice, "p", t("Tilekeeper needs Safari 15.4 (iOS 15.4), Chrome 100 or Firefox 100, or later."));
    add(notice, "p", t(
      "Update it, or try another browser. You can also play on a friend's phone: ask them to tap Share phone."
    )).style.cssText = "margin: 1em 0";
  }

  // A browser that cannot ask for its language keeps the English.
  function translate(notice) {
    if (!window.XMLHttpRequest || !window.JSON) return;
    var wanted = String(navigator.languages || navigator.language || "en");
    var request = new XMLHttpRequest();
    request.onreadystatechange = function () {
      if (request.readyState !== 4 || request.status !== 200) return;
      var answer = JSON.parse(request.responseText);
      phrases = answer.phrases;
      root.lang = answer.language;
      root.dir = answer.direction;
      write(notice);
    };
    request.open("GET", "api/phrases/pages.json?language=" + encodeURIComponent(wanted));
    request.send(null);
  }

  function explain() {
    if (root.getAttribute("data-too-old")) return;
    root.setAttribute("data-too-old", "true");
    document.getElementById("page").style.display = "none";
    var notice = add(document.body, "div", "");
    notice.setAttribute("role", "main");
    // The style sheet may be as far beyond it as the script.
    document.body.style.cssText = "background: #f3ead8; color: #1c2826";
    notice.style.cssText = "max-width: 24em; margin: auto; padding: 1.5em; font: 18px/1.4 sans-serif";
    write(notice);
    translate(notice);
  }

  var isRecent =
    Array.prototype.at &&
    window.HTMLDialogElement &&
    // New in Firefox 100.
    window.WritableStream &&
    // New in Chrome 100 and Safari 15.4.
    window.AbortSignal &&
    window.AbortSignal.prototype.throwIfAborted;
  if (!isRecent) return explain();

  window.addEventListener("error", function (event) {
    var isOurs = /\/assets\/[\w-]+\.js/.test(event.filename);
    var hasStarted = document.getElementById("page").firstChild;
    if (event.error instanceof SyntaxError && isOurs && !hasStarted) explain();
  });
})();
