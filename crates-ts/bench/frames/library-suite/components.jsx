import { useEffect, useState } from 'react';
import './components.css';

export function SignUp() {
  const [email, setEmail] = useState('');
  const [isSent, setSent] = useState(false);
  const submit = (event) => {
    event.preventDefault();
    setSent(true);
  };
  return (
    <form className="card" onSubmit={submit}>
      <label>Email <input type="email" value={email} onChange={(event) => setEmail(event.target.value)} /></label>
      <label><input type="checkbox" required /> Agree</label>
      <button>Sign up</button>
      {isSent && <p role="status">Welcome, {email}</p>}
    </form>
  );
}

export function Table({ people }) {
  const [isSorted, setSorted] = useState(false);
  const rows = isSorted ? people.toSorted((first, second) => first.age - second.age) : people;
  return (
    <table>
      <thead><tr><th>Name</th><th><button onClick={() => setSorted(true)}>Age</button></th></tr></thead>
      <tbody>{rows.map(({ name, age }) => <tr key={name}><td>{name}</td><td>{age}</td></tr>)}</tbody>
    </table>
  );
}

export function Tabs({ names }) {
  const [chosen, choose] = useState(names[0]);
  return (
    <div className="card">
      <div role="tablist">
        {names.map((name) => <button key={name} role="tab" aria-selected={name === chosen} onClick={() => choose(name)}>{name}</button>)}
      </div>
      {names.map((name) => <div key={name} role="tabpanel" hidden={name !== chosen}>About {name}</div>)}
    </div>
  );
}

export function Todos() {
  const [text, setText] = useState('');
  const [items, setItems] = useState([]);
  return (
    <div className="card">
      <input placeholder="New" value={text} onChange={(event) => setText(event.target.value)} />
      <button onClick={() => setItems([...items, text])}>Add</button>
      <ul>{items.map((item) => <li key={item}>{item}</li>)}</ul>
    </div>
  );
}

export function Profile({ load }) {
  const [name, setName] = useState(null);
  useEffect(() => void load().then(setName), [load]);
  return <section className="card">{name === null ? <p>Loading</p> : <h2>{name}</h2>}</section>;
}
