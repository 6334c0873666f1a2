## Demo w przeglądarce

demo-visitor = Gość
demo-topic = Demo bez Discorda.
demo-ready = Demo jest gotowe. Otwórz ten adres w przeglądarce:
demo-stop = Ctrl+C je zatrzymuje. Nic nie zostanie zapisane.
