export const SAMPLE = {
  html: `<h1>Packing list</h1>
<p>Hover, tick, type and scroll here.
  Pink shows what each frame repaints.</p>

<input type="text" placeholder="Add a note">

<ul>
${['Tent', 'Sleeping bag', 'Stove', 'Map', 'Compass', 'Head torch', 'Rain jacket', 'Water filter', 'First aid kit', 'Chocolate']
    .map((item, index) => `  <li><label><input type="checkbox"${index === 1 ? ' checked' : ''}> ${item}</label>`).join('\n')}
</ul>

<details>
  <summary>What should I try?</summary>
  <p>Change a colour in the CSS: no box is laid out.
    Change one word: only its line is shaped.</p>
</details>
`,
  css: `body {
  margin: 24px;
  font: 15px/1.5 sans-serif;
  color: #1e293b;
  background: #f1f5f9;
}
h1 { margin: 0; color: #4f46e5 }
p { margin: 4px 0 16px; color: #64748b }

input[type=text] {
  box-sizing: border-box;
  width: 100%;
  padding: 10px 14px;
  border: 1px solid #cbd5e1;
  border-radius: 10px;
  font: inherit;
}
ul {
  height: 280px;
  padding: 0;
  overflow: auto;
  list-style: none;
  border-radius: 12px;
  background: white;
  box-shadow: 0 4px 16px #0f172a18;
}
label { display: block; padding: 10px 14px; cursor: pointer }
label:hover { background: #eef2ff }
label:has(:checked) {
  color: #94a3b8;
  text-decoration: line-through;
}
summary { font-weight: 600; cursor: pointer }
`,
};
