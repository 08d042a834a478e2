import { splitTask } from '@fastbrowse/read';
import { expect, test } from 'vitest';

// A wording ends at a line break or a bar.

const ASKING = `
  search the help centre: when does a link expire?
  Show me the support email | Show me the phone number | Show me your opening hours | Show me the delivery options
  Show the price of the lamp | Show me who wrote this | Show me the return policy | Show me only the total
  Show me the author of the latest post | Show me the due date of the task | Show me the status of ticket 12
  Read me the first sentence of the article | Read out the warning on this page | Give me the gist of the article
  Booking: cancellation deadline | Account: current balance | Profile: date of birth | Settings: default language
  Account: IBAN | Profile: member since? | Python: default recursion limit | Question: is parking free
  Museum: adult price, child price | Shipping: cost to Norway, delivery time | Return policy: how many days
  I need the phone number of the Leeds branch | I want the price of the red kettle | I'd like the opening hours
  I need to know when the pool closes | I want to know if dogs are allowed | I'd like to see the price of the lamp
  I need the name of the person who founded it | I need the date the order shipped | I want the speed limit
  I need the maximum allowed upload size | I'd like the recommended dose for adults | I need the required PHP version
  I'm looking for the fax number | I wonder whether the cafe has wifi | Any idea when the shop opens
  Do you know the postcode | Can you tell me the wifi password | Could you check the delivery time to Spain
  Would you mind telling me the fee | Let me know the deadline | Remind me what the code is | Remind me of the address
  Help me find the VAT number | Please find the ISBN | Look up the boiling point of ethanol | Find out who runs it
  Find the ticket price for students | Find train times to York on Sundays | Get the room rate for a double
  Find the author of this article | Find the last update date of this page | Get me the number of the front desk
  Check if the lamp is in stock | Check the opening hours | Check the weight of the tent | See if they ship to Peru
  Confirm whether breakfast is included | Verify that the shop opens on Sunday | Search for the year it was founded
  Passwords must be how long? | Minimum age you must be to join | The file that has to be edited for proxies
  Documents that should be brought to the appointment | Version that is now stable
  Meaning of x => y | Effect of debug = true | What does a -> b mean | Difference between == and ===
  Order deadline for Christmas | Return window for shoes | Contact email | Contact person for press | Email of the dean
  Check-in time | Checkout time on Sundays | Check out time | Book title with the most pages | Sign-up fee | Login URL
  Download size of the installer | Upload limit | Transfer fee to Spain | Pay grade of a nurse | Post code of the office
  Type of battery | Place of birth of the founder | Share price | Star rating of the hotel
  Search timeout default
  Hire charge for a tandem | Reply address | Import duty on wine
  Export formats supported | Filter size for the X200
  Flight time from Oslo to Rome | Distance from the station to the hotel | Bus from the airport to the centre?
  Steps to upgrade from 2.1 to 3.0 | Fare from Leeds to York | Command to convert from PNG to JPEG
  Changes from version 1 to version 2 | About the warranty, how long is it | Ingredients in the pesto
  Summarise the refund rules | Explain the grace period | Name the capital | List the board members
  State the founding year | Define idempotent | Provide the serial number | Specify the voltage
  Who's the editor | whens the next bus | Is there a lift | Are pets OK | Can I pay by card | May I bring a dog
  Should I book ahead | Will it fit a 15 inch laptop | Must I register first | Could I get a refund after 30 days
  How do I delete my account | Where do I sign up | Which button saves the file | Can I see the menu online?
  New members: joining fee | New York office address | No more than how many guests? | Cancel by when?
  Opening hours, please | Parking? | the CEO's name | Latest version | Size of "Arc Lamp" | Define "grace period"
  Need the wifi code | Translate nothing, just tell me the title | In the FAQ, find the refund period
  Get a list of the branches | Return Python version | default port, default host | Find Dr Patel's room
  Pull up the price of the lamp | Purchase date of the laptop | Contact details for the dean | Fetch the latest version`;

const ORDERING = `
  Show me the email from Bo | Read the Harbour article | Booking: 2 guests on Friday | Settings: language German
  Show me my orders | Show me the settings | Show the archived tasks | Let me see my invoices | Take me to the checkout
  I want to see the pricing page | Can I see the revision history | Bring up ticket 12 | Go back | Back to the home page
  Only show open tickets | Show just the unread ones | List the books sorted by year | Hide the completed tasks
  My nickname should be Kit | The title needs to be "Spring sale" | Order 7 must be cancelled | Bo's city is now Graz
  The lamp's price ought to be 25 | price -> 12 | Quantity = 3 | Make sure the newsletter is off | Ensure Bo is an admin
  I want the draft deleted | I'd like my password changed to "x1" | I need a new project called Atlas
  I want the blue mug in my basket | I don't need the reminder any more | No more marketing emails | I prefer dark mode
  I'd like to cancel my booking | I want to unsubscribe | I need to change my address to 4 Elm Road
  We need to add Priya to the team | I'd like a table for four at 7pm | I want two tickets for Friday
  Sign me up for the newsletter | Log me out | Put me down for the Tuesday class | Add me to the waiting list
  Please delete the old invoice | Could you rename Notes to Ideas? | Would you mind archiving the thread?
  Can you mark "Milk" as done | kindly approve request 44 | pls remove bo from the list | Let's book the 9:30 slot
  Tick the terms box | Untick everything | Choose large | Pick the second option | Toggle dark mode | Turn off alerts
  Check the box for gift wrap | Check "Remember me" | Check out as a guest | Check in for flight BA12 | Check all boxes
  Order two lattes | Order the Arc Lamp | Book a room for Friday | Book Dr Patel on Monday | Pay invoice 12 | Pay now
  Email Bo the report | Contact support about my late parcel | Share the album with Kit | Star the message from Ann
  Post "Hello" in the forum | Type hello | Type hello into the box | Set quantity to 3 | Sort by price | Sort prices ascending
  Filter by brand Acme | Search for kettles | Search kettles | Download the invoice | Download report.pdf | Upload my CV
  Save | Save changes | Save draft | Close dialog | Open settings | Open order history | Delete account | Update profile
  Cancel order 1042 | Transfer 50 to savings | Report the comment as spam | Reply thanks
  Name the list "Groceries" | Give Ada the role editor | Get rid of the banner
  Rate the recipe 4 stars | Vote for Pizza | RSVP yes to the picnic | Enrol Sam in Pottery | Donate 20 to the appeal
  Redeem code SAVE10 | Print the ticket | Refresh the list | Mute Bo | Snooze the alarm | Withdraw my application
  Renew "Dune" | Empty the basket | Start the timer | Stop the timer | Play the second track | Accept cookies
  New task: buy milk | Bo has left, so remove him | The parcel came. Mark order 7 as received
  Ann Lee: city Graz, plan Plus | Find Bo and delete him | Find hotels in Porto | Oslo to Rome, one-way, 3 May
  In settings, switch the theme to dark | For order 7 set the status to paid | Under Privacy, untick tracking
  Where are the reports? Take me there. | Leave a review saying "Great" | Ask support why my parcel is late
  Send a message asking when you open | Fill in the form: name Bo, email bo@example.com | Use coupon SPRING
  Include Bo in the trip | refill Aspirin at the pharmacy | New contact please - Bo Lind | time zone Tokyo, language French
  I'd like the dark theme | The lift ticket can be closed now | A lamp is broken. Please report it | Get a day pass for Bo
  sign bo@example.com up for the digest | Get me into my account | Jump to the FAQ | Next page | Opt out of marketing
  My new phone number is 555 0100 | Look up Emma and reserve it | We want the page published | Ticket 4 should go to Noor
  Shortlist 14 Elm Way | Find the page for MAT 121 | Table for three at 13:30 | show me the dessert menu | FAQ page please
  I'd like a viewing of Rose Cottage | I've lost my card, freeze it please | Get me one ticket to Swan Lake`;

test.each([
  ['answer', ASKING],
  ['action', ORDERING],
])('each of these wordings needs only an %s', (kind, table) => {
  const wordings = table.trim().split(/\s*[|\n]\s*/);
  expect(wordings.filter((task) => splitTask(task).requirements.some((part) => part.kind !== kind))).toEqual([]);
});
