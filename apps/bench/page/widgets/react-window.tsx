import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { List, type RowComponentProps } from 'react-window';
import { slot, submitAs } from '../form.ts';

let chosen = '';
submitAs('parcel', () => chosen);

function Parcel({ index, style, ariaAttributes }: RowComponentProps): ReactElement {
  const number = String(7000 + index);
  return (
    <div style={style} {...ariaAttributes}>
      <label>
        <input
          type="radio"
          name="parcel"
          defaultChecked={chosen === number}
          onChange={() => {
            chosen = number;
          }}
        />
        Parcel {number}
      </label>
    </div>
  );
}

createRoot(slot).render(
  <List
    aria-label="Parcels"
    rowComponent={Parcel}
    rowCount={5000}
    rowHeight={30}
    rowProps={{}}
    style={{ height: 360 }}
  />,
);
