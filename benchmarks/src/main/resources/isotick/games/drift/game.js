document.body.textContent = "This game is a benchmark, and has no view.";
