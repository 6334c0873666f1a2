## The demo in a browser

demo-visitor = Visitor
demo-topic = A demo with no Discord.
demo-ready = The demo is ready. Open this address in a browser:
demo-stop = Ctrl+C stops it. Nothing is saved.
