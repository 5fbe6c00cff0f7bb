const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="44"><rect width="50" height="44" fill="teal"/></svg>',
)}`;

export default {
  declarations: [
    'overflow:visible', 'overflow:clip visible', 'overflow:visible clip', 'overflow:clip', 'overflow-clip-margin:7px', 'contain:paint',
    'overflow-clip-margin:border-box', 'object-position:0 100%', 'object-fit:cover', 'border-radius:9px', 'padding:3px',
  ],
  markup: [
    `<img class="a" width="20" height="20" style="object-fit:none" src="${PICTURE}">`,
    `<img class="b" width="20" height="10" style="object-fit:none;overflow:visible" src="${PICTURE}">`,
    '<svg class="c" width="20" height="20"><rect x="-9" y="-9" width="45" height="45" fill="plum"/></svg>',
  ],
};
