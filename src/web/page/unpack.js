// The one script of a web page that is not packed. It unpacks the app and runs it, which the page's policy allows
// by the app's hash. The app's element is taken out again, so that the page can be passed on as it came.
/* global document */
const letters = atob(document.getElementById('packed-app').textContent)
const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))
const unpacked = new Response(bytes).body.pipeThrough(new DecompressionStream('deflate'))
const app = document.createElement('script')
app.type = 'module'
app.textContent = await new Response(unpacked).text()
document.body.append(app)
app.remove()
