const CHECKS =
  `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='7'><circle cx='4' cy='3' r='3' fill='teal'/></svg>")`;

export default {
  declarations: [
    'background:linear-gradient(red,blue)', 'background:radial-gradient(currentcolor,#0000) 0 0/11px 7.5px', 'color:orange',
    'background:conic-gradient(red,lime) right bottom/20px 20px no-repeat', `background:${CHECKS} space`,
    `background:${CHECKS} center round`,
    'background:gold', 'background:#00f4', 'background-clip:content-box', 'background-clip:text;color:#0000',
    'background-origin:border-box',
    'background-attachment:fixed', 'background-attachment:local', 'background-blend-mode:multiply;background-color:pink',
    'border:3px dashed', 'border:5px dotted green', 'border:2px dotted', 'border:6px double', 'border:4px groove gray', 'border:1px solid',
    'border-left:7px solid red', 'border-top-color:#0f08', 'border-radius:9px', 'border-radius:50%', 'border-radius:0 999px 3px 20px/12px',
    'border:4px solid;border-image:linear-gradient(red,blue) 5 fill/6px/3px round', `border-image:${CHECKS} 3/4px repeat`,
    'outline:2px solid', 'outline:auto 1px blue', 'outline:4px dotted red', 'outline-offset:3px', 'outline-offset:-30px',
    'box-shadow:2px 3px 6px #0008', 'box-shadow:0 0 0 2.5px', 'box-shadow:inset 2px 2px 5px red,-9px 0 0 -2px blue',
    'padding:3.3px', 'width:70.5px', 'height:40px;overflow:auto', 'margin-left:.4px',
  ],
};
